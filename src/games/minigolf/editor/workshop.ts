import { batch, computed, signal } from "@preact/signals";
import type { Setting } from "../rules/course.ts";
import { courseName, type HoleDraft } from "../rules/file/draft.ts";
import type { Spot } from "../rules/file/polygon.ts";
import { examineCourse } from "../rules/file/read.ts";
import type { Verdict } from "../rules/solver/verdict.ts";
import { type History, historyOf, pushed, redone, undone } from "./model/history.ts";
import { paintPolygon } from "./model/painting.ts";
import type { Level } from "./model/slab.ts";
import type { Edit, Selection, Tool } from "./model/tools.ts";
import { holeOf, textOf, type Version, withHole } from "./model/version.ts";
import { bookmark, saveCourse } from "./saved-courses.ts";

/** After a pause this long, more typing is a new step to undo. */
const TYPING_PAUSE_MILLISECONDS = 1500;

/** One course on the bench, and how the editor stands. Every change goes through `change`. */
export class Workshop {
  /** Of the course among "My courses". */
  readonly id: string;
  readonly tool = signal<Tool>("floor");
  readonly level = signal<Level>(undefined);
  readonly snap = signal(true);
  readonly rise = signal<1 | -1>(1);
  readonly selected = signal<Selection | undefined>(undefined);
  /** What the stroke in progress would make. */
  readonly preview = signal<Edit | undefined>(undefined);
  /** The corners so far of a shape being drawn. */
  readonly outline = signal<readonly Spot[]>([]);
  /** What the solver made of the hole as it now is. */
  readonly verdict = signal<Verdict | "thinking" | undefined>(undefined);
  /** A wide screen shows the hole's card even when no pane is asked for. */
  readonly pane = signal<"hole" | "text" | undefined>(undefined);
  readonly sheet = signal<"courses" | "share" | "play" | undefined>(undefined);

  readonly #history = signal<History<Version>>(historyOf({ course: { holes: [] }, index: 0 }));
  readonly text = computed(() => textOf(this.version));
  readonly examined = computed(() => examineCourse(this.text.value));
  #typing: { readonly field: string; readonly time: number } | undefined;

  constructor(id: string, version: Version) {
    this.id = id;
    this.#history.value = historyOf(version);
  }

  get version(): Version {
    return this.#history.value.present;
  }

  get hole(): HoleDraft {
    return holeOf(this.version);
  }

  get setting(): Setting {
    return this.settingOf(this.hole);
  }

  get canUndo(): boolean {
    return this.#history.value.past.length > 0 || this.outline.value.length > 0;
  }

  get canRedo(): boolean {
    return this.#history.value.future.length > 0;
  }

  settingOf(hole: HoleDraft): Setting {
    return hole.setting ?? this.version.course.setting ?? "garden";
  }

  /** A run of typing in one `field` is one step to undo. */
  change(next: Version, field?: string): void {
    const history = this.#history.value;
    if (next === history.present) return;
    const time = Date.now();
    const last = this.#typing;
    const goesOn = last && last.field === field && time - last.time < TYPING_PAUSE_MILLISECONDS;
    this.#become(goesOn ? { ...history, present: next } : pushed(history, next));
    this.#typing = field === undefined ? undefined : { field, time };
  }

  /** Changes the hole on the board. Nothing stays selected unless the edit says so. */
  apply({ hole, selected }: Edit, field?: string): void {
    batch(() => {
      this.change(withHole(this.version, hole), field);
      this.selected.value = selected;
    });
  }

  undo(): void {
    if (this.outline.value.length > 0) this.outline.value = this.outline.value.slice(0, -1);
    else if (this.canUndo) this.#become(undone(this.#history.value));
  }

  redo(): void {
    if (this.canRedo) this.#become(redone(this.#history.value));
  }

  /** Going to another hole is not an edit, so it is not undone. */
  turnTo(index: number): void {
    const history = this.#history.value;
    if (!history.present.course.holes[index] || index === history.present.index) return;
    this.#become({ ...history, present: { ...history.present, index } });
  }

  pick(tool: Tool): void {
    batch(() => {
      this.tool.value = tool;
      this.putDown();
    });
  }

  /** Lays the shape being drawn. One that crosses itself stays, to be mended or undone. */
  closeOutline(): boolean {
    const hole = paintPolygon(this.hole, this.outline.value, this.level.value);
    if (hole === this.hole) return false;
    this.apply({ hole });
    return true;
  }

  /** Forgets whatever is half done. */
  putDown(): void {
    batch(() => {
      this.selected.value = undefined;
      this.preview.value = undefined;
      this.outline.value = [];
    });
  }

  #become(history: History<Version>): void {
    const before = this.version;
    const { course, index } = history.present;
    this.#typing = undefined;
    batch(() => {
      this.putDown();
      const [was, is] = [holeOf(before), holeOf(history.present)];
      const sameGround = (
        ["tiles", "tee", "cup", "bumpers", "windmills", "objects"] as const
      ).every((part) => was[part] === is[part]);
      if (!sameGround) this.verdict.value = undefined;
      if (index !== before.index) this.level.value = undefined;
      this.#history.value = history;
    });
    if (course !== before.course) {
      void saveCourse({ id: this.id, name: courseName(course), text: this.text.value });
    }
    bookmark.update(() => ({ id: this.id, hole: index }));
  }
}

/** The props of every part of the editor. */
export interface Bench {
  readonly workshop: Workshop;
}
