import { Flag, Gamepad2, Star } from "lucide";
import type { VNode } from "preact";
import { buttonNames, keyNames } from "../../stage/input/bindings.ts";
import { Button } from "../../stage/widgets/button.tsx";
import { Dialog } from "../../stage/widgets/dialog.tsx";
import { Icon } from "../../stage/widgets/icon.tsx";
import type { Kit } from "../kit.ts";

const IN_EVERY_GAME = [
  ["Pause", "pause"],
  ["One tick", "step"],
  ["Start again", "retry"],
  ["End the game", "quit"],
  ["Sound", "mute"],
  ["See the physics", "inspect"],
] as const;

export default function Help({
  kit: { view, card },
  onClose,
}: {
  kit: Kit;
  onClose(): void;
}): VNode {
  const { goal, scoring, controls } = view.help;
  const shared = IN_EVERY_GAME.map(([what, control]) => [
    what,
    [...keyNames(control), ...buttonNames(control)].join(", "),
  ]);
  const done = (
    <Button tone="go" first onPress={onClose}>
      Got it
    </Button>
  );
  return (
    <Dialog title={`How to play ${card.title}`} class="help" buttons={done} onClose={onClose}>
      <div class="topics">
        <Icon icon={Flag} />
        <p>{goal}</p>
        <Icon icon={Star} />
        <p>{scoring}</p>
        <Icon icon={Gamepad2} />
        <dl>
          {[...controls, ...shared].map(([what, how]) => [
            <dt key={what}>{what}</dt>,
            <dd key={how}>{how}</dd>,
          ])}
        </dl>
      </div>
    </Dialog>
  );
}
