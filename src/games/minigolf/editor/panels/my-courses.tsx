import { useSignal } from "@preact/signals";
import { Copy, Dices, FolderOpen, Plus, Trash2 } from "lucide";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { at } from "../../../../core/data.ts";
import { pickFile } from "../../../../stage/files.ts";
import { Button } from "../../../../stage/widgets/button.tsx";
import { Dialog } from "../../../../stage/widgets/dialog.tsx";
import { useLoaded } from "../../../../stage/widgets/loaded.tsx";
import { count } from "../../rules/file/diagnostics.ts";
import { BUILT_IN, type Offer, SURPRISE } from "../../view/dialogs/offers.ts";
import { planOf } from "../../view/plan/plan.ts";
import { layoutOf } from "../layout.ts";
import { versionOf } from "../model/version.ts";
import { newCourse, openFile, openMine, openSource, reopen } from "../opening.ts";
import { type MyCourse, myCourses, removeCourse } from "../saved-courses.ts";
import type { Bench, Workshop } from "../workshop.ts";
import { Picture } from "./picture.tsx";

interface Props extends Bench {
  /** Puts another course on the bench. */
  open(next: Workshop | Promise<Workshop>): void;
  onClose(): void;
}

export function MyCourses({ workshop, open, onClose }: Props): VNode {
  const doomed = useSignal<MyCourse | undefined>(undefined);
  const { value: courses = [] } = useLoaded(myCourses, [doomed.value]);
  const remove = async ({ id }: MyCourse): Promise<void> => {
    await removeCourse(id);
    doomed.value = undefined;
    if (id === workshop.id) open(reopen());
  };
  const buttons = (
    <>
      <Button tone="go" icon={Plus} first onPress={() => open(newCourse())}>
        New course
      </Button>
      <Button icon={FolderOpen} onPress={() => pickFile((file) => open(openFile(file)))}>
        Open a file
      </Button>
    </>
  );
  return (
    <Dialog title="My courses" class="my-courses" buttons={buttons} onClose={onClose}>
      {courses.length === 0 && <p>What you build is kept here as you go.</p>}
      <ul>
        {courses.map((course) => (
          <li key={course.id}>
            <Button
              pressed={course.id === workshop.id}
              onPress={() => (course.id === workshop.id ? onClose() : open(openMine(course)))}
            >
              <Cover {...course} />
            </Button>
            <Button
              tone="quiet"
              icon={Trash2}
              label={`Delete ${course.name}`}
              onPress={() => {
                doomed.value = course;
              }}
            />
          </li>
        ))}
      </ul>
      <Starters open={open} />
      {doomed.value && (
        <Confirm
          course={doomed.value}
          remove={remove}
          keep={() => {
            doomed.value = undefined;
          }}
        />
      )}
    </Dialog>
  );
}

/** A generated course, or a copy of a built-in one, to change at will. */
function Starters({ open }: Pick<Props, "open">): VNode {
  const busy = useSignal<Offer | undefined>(undefined);
  const start = (offer: Offer): void => {
    busy.value = offer;
    const opening = offer.load().then(openSource);
    open(
      opening.finally(() => {
        busy.value = undefined;
      }),
    );
  };
  return (
    <>
      <h3>Start from</h3>
      <div class="starters">
        {[SURPRISE, ...BUILT_IN].map((offer) => (
          <Button
            key={offer.name}
            icon={offer === SURPRISE ? Dices : Copy}
            disabled={busy.value !== undefined}
            onPress={() => start(offer)}
          >
            {busy.value === offer ? "One moment…" : offer.name}
          </Button>
        ))}
      </div>
    </>
  );
}

function Cover({ name, text }: MyCourse): VNode {
  const { holes, setting: usual } = useMemo(() => versionOf(text).course, [text]);
  const first = at(holes, 0);
  const setting = first.setting ?? usual ?? "garden";
  return (
    <>
      <Picture
        plan={() => planOf({ ...layoutOf(first), setting }, { bare: true })}
        inputs={[text]}
      />
      <span>
        {name}
        <small>{count(holes.length, "hole")}</small>
      </span>
    </>
  );
}

function Confirm({
  course,
  remove,
  keep,
}: {
  course: MyCourse;
  remove(course: MyCourse): void;
  keep(): void;
}): VNode {
  const buttons = (
    <>
      <Button first onPress={keep}>
        Keep it
      </Button>
      <Button tone="danger" icon={Trash2} onPress={() => remove(course)}>
        Delete
      </Button>
    </>
  );
  return (
    <Dialog title={`Delete ${course.name}?`} buttons={buttons} onClose={keep}>
      <p>This cannot be undone.</p>
    </Dialog>
  );
}
