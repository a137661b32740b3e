import { Flag, Gamepad2, Star } from "lucide";
import type { VNode } from "preact";
import { Button } from "../../stage/widgets/button.tsx";
import { Dialog } from "../../stage/widgets/dialog.tsx";
import { Icon } from "../../stage/widgets/icon.tsx";
import type { Billing } from "./billing.ts";

const IN_EVERY_GAME = [
  ["Pause", "P, Escape or Start"],
  ["One tick", "N"],
  ["Start again", "R"],
  ["End the game", "Q or Back"],
  ["Sound", "M"],
  ["See the physics", "I"],
] as const;

export default function Help({
  billing: { view, card },
  onClose,
}: {
  billing: Billing;
  onClose(): void;
}): VNode {
  const { goal, scoring, controls } = view.help;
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
          {[...controls, ...IN_EVERY_GAME].map(([what, how]) => [
            <dt key={what}>{what}</dt>,
            <dd key={how}>{how}</dd>,
          ])}
        </dl>
      </div>
    </Dialog>
  );
}
