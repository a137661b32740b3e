import { effect } from "@preact/signals";
import { render } from "preact";
import { wakeAudioOnGestures } from "../stage/audio.ts";
import { watchDrops } from "../stage/files.ts";
import { watchDevices } from "../stage/input/devices.ts";
import { storageFailed } from "../stage/stored.ts";
import { toast } from "../stage/widgets/notices.tsx";
import { applyTheme } from "../stage/widgets/theme.ts";
import { App } from "./app.tsx";

applyTheme();
watchDevices();
watchDrops();
wakeAudioOnGestures();
effect(() => {
  if (storageFailed.value)
    toast("This browser will not store anything, so scores and progress will not be kept here.");
});
render(<App />, document.body);
