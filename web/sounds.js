/** @import { Hop } from "./types.js" */

import { byId, onClick } from "./dom.js";
import { LocalSetting } from "./local-setting.js";

/** @typedef {"move" | "capture" | "blast" | "crown" | "win" | "end" | "low" | "right" | "wrong"} Sound */
/** @typedef {{wave: OscillatorType | "noise", seconds: number, gap: number, bend: number, hertz: number[]}} Tune */

/** The page's sounds, which are made here rather than downloaded, and the switch that mutes them. */
export class Sounds {
  /** @type {Record<Sound, Tune>} A note for each of `hertz`, `gap` apart. Each slides by `bend`. */
  static #TUNES = {
    move: { wave: "triangle", seconds: 0.08, gap: 0, bend: 0.5, hertz: [420] },
    capture: { wave: "triangle", seconds: 0.1, gap: 0.07, bend: 0.4, hertz: [760, 380] },
    blast: { wave: "noise", seconds: 0.55, gap: 0, bend: 0.06, hertz: [2400] },
    crown: { wave: "sine", seconds: 0.3, gap: 0.08, bend: 1, hertz: [784, 988, 1319] },
    win: { wave: "triangle", seconds: 0.45, gap: 0.12, bend: 1, hertz: [523, 659, 784, 1047] },
    end: { wave: "triangle", seconds: 0.45, gap: 0.2, bend: 1, hertz: [440, 349] },
    low: { wave: "sine", seconds: 0.12, gap: 0.16, bend: 1, hertz: [1175, 1175, 1175] },
    right: { wave: "sine", seconds: 0.25, gap: 0.1, bend: 1, hertz: [659, 880] },
    wrong: { wave: "triangle", seconds: 0.25, gap: 0, bend: 0.8, hertz: [247] },
  };
  static #LOUD = 0.25;
  static #SILENT = 0.001;
  static #SECOND_MS = 1000;

  #muted = new LocalSetting("localStorage", "damson-muted");
  /** @type {AudioContext | null} */
  #audio = null;

  constructor() {
    onClick({ sound: () => this.#toggle() });
    addEventListener("storage", () => this.#showSwitch());
    // A browser lets sound begin only within a gesture.
    for (const gesture of ["pointerup", "keydown"])
      addEventListener(gesture, () => this.#wake(), true);
    this.#showSwitch();
  }

  /**
   * @param {Hop} hop
   * @param {number} landsIn In milliseconds.
   */
  hop({ explodes, removed, crowns }, landsIn) {
    const plain = removed.length > 0 ? "capture" : "move";
    this.play(explodes ? "blast" : plain, landsIn);
    if (crowns) this.play("crown", landsIn);
  }

  /**
   * Nothing is heard of a game that is not on the screen.
   * @param {Sound} sound
   * @param {number} delay In milliseconds.
   */
  play(sound, delay = 0) {
    const [audio, tune] = [this.#audio, Sounds.#TUNES[sound]];
    if (!audio || this.#muted.text !== null || byId("game").hidden) return;
    const start = audio.currentTime + delay / Sounds.#SECOND_MS;
    tune.hertz.forEach((hertz, index) =>
      Sounds.#note(audio, tune, hertz, start + index * tune.gap),
    );
  }

  #wake() {
    if (this.#muted.text !== null || !window.AudioContext) return;
    this.#audio ??= new AudioContext();
    // It fails where there is no loudspeaker.
    if (this.#audio.state !== "running") this.#audio.resume().catch(() => null);
  }

  #toggle() {
    this.#muted.text = this.#muted.text === null ? "yes" : null;
    this.#showSwitch();
    this.#wake();
    this.play("move");
  }

  #showSwitch() {
    byId("sound").ariaPressed = String(this.#muted.text === null);
  }

  /**
   * @param {AudioContext} audio
   * @param {Tune} tune
   * @param {number} hertz
   * @param {number} start
   */
  static #note(audio, { wave, seconds, bend }, hertz, start) {
    const end = start + seconds;
    const source =
      wave === "noise" ? Sounds.#noise(audio, seconds) : new OscillatorNode(audio, { type: wave });
    const voice = source instanceof OscillatorNode ? source : new BiquadFilterNode(audio);
    if (voice !== source) source.connect(voice);
    voice.frequency.setValueAtTime(hertz, start).exponentialRampToValueAtTime(hertz * bend, end);
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(Sounds.#LOUD, start);
    volume.gain.exponentialRampToValueAtTime(Sounds.#SILENT, end);
    voice.connect(volume).connect(audio.destination);
    source.start(start);
    source.stop(end);
  }

  /**
   * @param {AudioContext} audio
   * @param {number} seconds
   */
  static #noise(audio, seconds) {
    const buffer = audio.createBuffer(1, audio.sampleRate * seconds, audio.sampleRate);
    // The filter takes most of it away.
    const samples = buffer.getChannelData(0).map(() => 4 * (Math.random() - 0.5));
    buffer.copyToChannel(samples, 0);
    return new AudioBufferSourceNode(audio, { buffer });
  }
}
