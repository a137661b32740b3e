"""Carom from Python, with the standard library alone: python3 examples/client.py

`Carom` has Gymnasium's reset and step. Below it, a short bot plays Homeward.
"""

import json
import math
import pathlib
import shutil
import subprocess


class Carom:
    def __init__(self, game, *flags):
        built = pathlib.Path(__file__).resolve().parent.parent / "dist" / "node" / "cli.js"
        command = ["node", str(built)] if built.exists() else [shutil.which("carom") or "carom"]
        self.process = subprocess.Popen(
            [*command, "env", game, *flags], stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8"
        )
        spec = self.ask("spec")
        self.observation_space = spec["observationSpace"]
        self.action_space = spec["actionSpace"]

    def ask(self, op, **details):
        print(json.dumps({"op": op, **details}), file=self.process.stdin, flush=True)
        line = self.process.stdout.readline()
        answer = json.loads(line) if line else {"error": "carom env has stopped"}
        if "error" in answer:
            raise ValueError(answer["error"])
        return answer

    def reset(self, seed=None, options=None):
        answer = self.ask("reset", seed=seed, options=options)
        return answer["observation"], answer["info"]

    def step(self, action):
        answer = self.ask("step", action=action)
        return tuple(answer[key] for key in ("observation", "reward", "terminated", "truncated", "info"))

    def close(self):
        self.process.stdin.close()
        self.process.wait()


if __name__ == "__main__":
    env = Carom("chase", "--max-ticks", "3600")
    observation, info = env.reset(seed=1)
    total, done = 0, False
    while not done:
        home = observation["home"]
        distance = math.hypot(home["x"], home["y"])
        action = {"x": home["x"] / distance, "y": home["y"] / distance}
        observation, reward, terminated, truncated, info = env.step(action)
        total += reward
        done = terminated or truncated
    print(f"Heading straight home scored {total} in {info['tick']} ticks.")
    env.close()
