import type { Hole } from "../rules/course.ts";
import { verdictOn } from "./verdict.ts";

addEventListener("message", ({ data }: MessageEvent<Hole>) => postMessage(verdictOn(data)));
