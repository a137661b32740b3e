import { House, RotateCcw } from "lucide";
import type { ComponentChildren, FunctionComponent, VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { InputError } from "../../core/input-error.ts";
import { Button } from "./button.tsx";
import { Dialog } from "./dialog.tsx";

/** What `load` gives, once it has. It runs again when `inputs` change. */
export function useLoaded<T>(
  load: () => Promise<T>,
  inputs: readonly unknown[],
): { value?: T; error?: unknown } {
  const [result, setResult] = useState<{ value?: T; error?: unknown }>({});
  useLayoutEffect(() => {
    let wanted = true;
    load().then(
      (value) => wanted && setResult({ value }),
      (error: unknown) => wanted && setResult({ error }),
    );
    return () => {
      wanted = false;
    };
  }, inputs);
  return result;
}

/** Renders what `load` gives, or says why it could not. Give it a `key` to load afresh. */
export function Loaded<T>({
  load,
  children,
}: {
  load(): Promise<T>;
  children(value: T): ComponentChildren;
}): ComponentChildren {
  const result = useLoaded(load, []);
  if (result.error) return <Trouble error={result.error} />;
  return "value" in result && children(result.value as T);
}

/** A component whose code is fetched when it is first shown. */
export function lazy<Props extends object>(
  load: () => Promise<{ default: FunctionComponent<Props> }>,
): FunctionComponent<Props> {
  return (props) => (
    <Loaded load={load}>{({ default: Component }) => <Component {...props} />}</Loaded>
  );
}

/** A page that cannot be shown, and why. */
function Trouble({ error }: { error: unknown }): VNode {
  const expected = error instanceof InputError;
  const buttons = [
    <Button key="menu" tone="go" icon={House} href="#/" first>
      Menu
    </Button>,
    !expected && (
      <Button key="reload" icon={RotateCcw} onPress={() => location.reload()}>
        Reload
      </Button>
    ),
  ];
  return (
    <Dialog title={expected ? "That will not open" : "Something went wrong"} buttons={buttons}>
      <p role="alert">{error instanceof Error ? error.message : String(error)}</p>
    </Dialog>
  );
}
