import type { VNode } from "preact";
import { MAX_NAME_LENGTH } from "../../rules/file/limits.ts";
import { retitled } from "../model/version.ts";
import type { Bench } from "../workshop.ts";

const LABELS = { name: "Course name", author: "Made by" } as const;

export function TitleField({ workshop, part }: Bench & { part: keyof typeof LABELS }): VNode {
  return (
    <label class="title-field">
      {LABELS[part]}
      <input
        type="text"
        value={workshop.version.course[part] ?? ""}
        maxLength={MAX_NAME_LENGTH}
        autocomplete="off"
        onInput={(event) =>
          workshop.change(retitled(workshop.version, { [part]: event.currentTarget.value }), part)
        }
      />
    </label>
  );
}
