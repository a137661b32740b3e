import { type Agent, PLAIN_AGENT } from "./agent.ts";
import { type Game, type Parts, TICKS_PER_HOUR } from "./game.ts";
import { InputError, validated } from "./input-error.ts";
import { MAX_SEED } from "./random.ts";
import { MAX_REPLAY_TICKS, type Replay, recordReplay } from "./replay.ts";
import { Run, type Snapshot } from "./run.ts";
import { integer } from "./schemas.ts";
import { DEFAULT_MODE } from "./setup.ts";
import { type Space, whyOutside } from "./space.ts";

export interface EnvironmentSettings {
  readonly mode?: string;
  readonly level?: number;
  /** Ticks a step. Each game has a default that suits it. */
  readonly frameSkip?: number;
  /** An episode is truncated here. The default is an hour of game time. */
  readonly maxTicks?: number;
  /** Who played, for the replay. */
  readonly name?: string;
}

export interface Info {
  readonly seed: number;
  readonly tick: number;
  readonly score: number;
}

export interface Step<Observation> {
  readonly observation: Observation;
  /** An episode's rewards add up to its score, or to minus its score where lower is better. */
  readonly reward: number;
  readonly terminated: boolean;
  readonly truncated: boolean;
  readonly info: Info;
}

/** A moment of an episode. It can be restored any number of times, also after a `reset`. */
export interface Checkpoint<P extends Parts = Parts> {
  /** The episode that it is a moment of. */
  readonly run: Run<P>;
  /** @internal */
  readonly snapshot: Snapshot<P>;
  /** @internal */
  readonly paid: number;
}

/** Any game behind Gymnasium's conventions. docs/bots.md is the guide. */
export class Environment<P extends Parts = Parts> {
  /** "carom/GAME-MODE-vN". */
  readonly id: string;
  readonly #agent: Agent<P>;
  readonly #settings: EnvironmentSettings;
  readonly #frameSkip: number;
  readonly #maxTicks: number;
  #run: Run<P>;
  #spaces: ReturnType<Agent["spaces"]>;
  #started = false;
  /** The part of the score that has been given out as rewards. */
  #paid = 0;

  static async of<P extends Parts>(
    game: Game<P>,
    settings: EnvironmentSettings = {},
  ): Promise<Environment<P>> {
    return new Environment(game, (await game.agent?.()) ?? (PLAIN_AGENT as Agent<P>), settings);
  }

  private constructor(game: Game<P>, agent: Agent<P>, settings: EnvironmentSettings) {
    const {
      mode = DEFAULT_MODE,
      level,
      frameSkip = agent.frameSkip,
      maxTicks = TICKS_PER_HOUR,
    } = settings;
    this.id = `carom/${game.id}-${mode}-v${agent.version}`;
    this.#agent = agent;
    this.#settings = settings;
    this.#frameSkip = validated(integer(1, TICKS_PER_HOUR), frameSkip, "the frame skip");
    this.#maxTicks = validated(integer(0, MAX_REPLAY_TICKS), maxTicks, "the most ticks");
    this.#run = new Run(game, { mode, level });
    this.#spaces = agent.spaces(this.#run.world);
  }

  get observationSpace(): Space {
    return this.#spaces.observation;
  }

  get actionSpace(): Space {
    return this.#spaces.action;
  }

  /** The episode's run, for its options and state. Stepping it directly would upset the rewards. */
  get run(): Run<P> {
    return this.#run;
  }

  /** Starts an episode. Without a seed it takes the one after the last episode's. */
  reset({ seed, options }: { seed?: number; options?: Partial<P["options"]> } = {}): {
    observation: P["observation"];
    info: Info;
  } {
    const { mode, level, name = "agent" } = this.#settings;
    const next = this.#started ? (this.#run.setup.seed + 1) % (MAX_SEED + 1) : undefined;
    const run = new Run(this.#run.game, { mode, level, seed: seed ?? next, options });
    if (run.players.length > 1)
      throw new InputError(
        `An environment plays one seat, and these options have ${run.players.length}.`,
      );
    for (const player of run.players) player.bot = name;
    this.restore({ run, snapshot: run.snapshot(), paid: 0 });
    this.#proceed();
    return this.#sight();
  }

  /** Acts, and plays on to the next decision. A bad action throws, and changes nothing. */
  step(action: P["action"]): Step<P["observation"]> {
    const run = this.#run;
    if (!this.#started) throw new InputError("Call reset before the first step.");
    if (this.#stopped) throw new InputError("This episode is over. Call reset to start another.");
    const fault = whyOutside(this.actionSpace, action, "action");
    if (fault) throw new InputError(`Cannot use that action: ${fault}.`);

    run.step(this.#agent.act(action, run.world, run.state));
    for (
      let tick = 1;
      tick < this.#frameSkip && !this.#stopped && !this.#agent.proceed?.(run.state);
      tick++
    )
      run.step();
    this.#proceed();

    const { observation, info } = this.#sight();
    const reward = run.game.better === "higher" ? info.score - this.#paid : this.#paid - info.score;
    this.#paid = info.score;
    return {
      observation,
      reward,
      terminated: run.finished,
      truncated: this.#stopped && !run.finished,
      info,
    };
  }

  snapshot(): Checkpoint<P> {
    return { run: this.#run, snapshot: this.#run.snapshot(), paid: this.#paid };
  }

  restore(checkpoint: Checkpoint<P>): { observation: P["observation"]; info: Info } {
    const { run, snapshot, paid } = checkpoint;
    if (run !== this.#run) this.#spaces = this.#agent.spaces(run.world);
    run.restore(snapshot);
    this.#run = run;
    this.#paid = paid;
    this.#started = true;
    return this.#sight();
  }

  /** The episode so far, as a `.carom` file holds it. */
  replay(): Replay {
    return recordReplay(this.#run);
  }

  get #stopped(): boolean {
    return this.#run.finished || this.#run.tick >= this.#maxTicks;
  }

  #proceed(): void {
    while (!this.#stopped) {
      const commands = this.#agent.proceed?.(this.#run.state);
      if (!commands) return;
      this.#run.step(commands);
    }
  }

  #sight(): { observation: P["observation"]; info: Info } {
    const { world, state, setup, tick, score } = this.#run;
    return {
      observation: this.#agent.observe(world, state),
      info: { seed: setup.seed, tick, score },
    };
  }
}
