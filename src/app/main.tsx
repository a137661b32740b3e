import { effect } from "@preact/signals";
import { render } from "preact";
import { wakeAudioOnGestures } from "../stage/audio.ts";
import { onFileDropped, watchDrops } from "../stage/files.ts";
import { watchDevices } from "../stage/input/devices.ts";
import { storageFailed } from "../stage/stored.ts";
import { toast } from "../stage/widgets/notices.tsx";
import { applyTheme } from "../stage/widgets/theme.ts";
import { App } from "./app.tsx";
import { keepOffline } from "./offline.ts";
import { sendWaiting } from "./scores/outbox.ts";

applyTheme();
watchDevices();
watchDrops();
wakeAudioOnGestures();
effect(() => {
  if (storageFailed.value)
    toast("This browser will not store anything, so scores and progress will not be kept here.");
});
onFileDropped((file) => {
  void import("./replays/files.ts").then(({ openReplayFile }) => openReplayFile(file));
  return true;
});
render(<App />, document.body);
keepOffline();
void sendWaiting();
