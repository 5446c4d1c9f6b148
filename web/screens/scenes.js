/** The positions that show each kind of move. They name no kind, so a new one gets its pictures. */

/** @import { Move, Piece, Profile } from "../types.js" */

import { phrase } from "../catalogue.js";

/**
 * @typedef {object} Scene A few pieces near the bottom left of a board.
 * @property {{width: number, height: number}} board
 * @property {number} left The picture's first column.
 * @property {number} side The picture's width and height.
 * @property {(Piece & {x: number, y: number})[]} pieces From the picture's bottom left.
 * @property {(moves: Move[]) => Move[]} pick The moves to show.
 * @property {(moves: Move[]) => string} caption
 * @property {boolean} isOptional Whether to leave it out if an earlier one has the same effect.
 */

/**
 * @param {Profile} profile
 * @returns {Scene[]}
 */
export function scenesOf(profile) {
  const kinds = profile.looks.map((_, kind) => kind);
  if (profile.lines !== null) {
    const each = kinds.flatMap((kind) => [step(profile, kind), capture(profile, kind)]);
    return [...each, ...(profile.lines === "both" ? [leap(profile)] : []), chain(profile)];
  }
  if (!profile.blasts) return [];
  return [
    ...kinds.map((kind) => slide(profile, kind)),
    ...kinds.map((kind) => collision(profile, kind)),
  ];
}

/**
 * @param {number} side
 * @param {number} kind
 * @param {number[][]} places
 */
function place(side, kind, ...places) {
  return places.map(([x, y]) => ({ side, kind, x, y }));
}

/**
 * Five squares by five, with corners that are played on, on the rules' own board.
 * @param {Profile} profile
 * @param {Scene["pieces"]} pieces
 * @param {string} caption
 * @returns {Scene}
 */
function corner({ width, height, squares }, pieces, caption) {
  const left = squares[(height - 1) * width].dark ? 0 : 1;
  const pick = (/** @type {Move[]} */ moves) => {
    const taken = moves.map((move) => move.hops.flatMap((hop) => hop.removed).length);
    return moves.filter((_, index) => taken[index] === Math.max(...taken));
  };
  const frame = { board: { width, height }, left, side: 5 };
  return { ...frame, pieces, pick, caption: () => caption, isOptional: false };
}

/**
 * @param {Profile} profile
 * @param {number} kind
 */
function step(profile, kind) {
  const pieces = [...place(0, kind, [2, 2]), ...place(1, 0, [0, 6])];
  return corner(profile, pieces, phrase("page-scene-step", { piece: profile.looks[kind].name }));
}

/**
 * @param {Profile} profile
 * @param {number} kind
 */
function capture(profile, kind) {
  const isStraight = profile.lines === "straight";
  const prey = isStraight ? place(1, 0, [2, 3], [3, 2], [2, 1]) : place(1, 0, [1, 3], [3, 1]);
  const pieces = [...place(0, kind, [2, 2]), ...prey];
  return corner(profile, pieces, phrase("page-scene-capture", { piece: profile.looks[kind].name }));
}

/** @param {Profile} profile */
function leap(profile) {
  const pieces = [...place(0, 0, [0, 2]), ...place(1, 0, [2, 2])];
  return corner(profile, pieces, phrase("page-scene-leap"));
}

/** @param {Profile} profile */
function chain(profile) {
  const isStraight = profile.lines === "straight";
  const prey = isStraight ? place(1, 0, [0, 1], [1, 2]) : place(1, 0, [1, 1], [1, 3]);
  return corner(profile, [...place(0, 0, [0, 0]), ...prey], phrase("page-scene-chain"));
}

/**
 * A whole board of four by four, on which a stone slides along the second row.
 * @param {Scene["pieces"]} pieces
 * @param {(moves: Move[]) => string} caption
 * @returns {Scene}
 */
function along(pieces, caption) {
  const [side, start] = [4, 8];
  const pick = (/** @type {Move[]} */ moves) =>
    moves.filter(({ path: [from, to] }) => from === start && to > start && to < start + side);
  const board = { width: side, height: side };
  return { board, left: 0, side, pieces, pick, caption, isOptional: false };
}

/**
 * @param {Profile} profile
 * @param {number} kind
 */
function slide(profile, kind) {
  const pieces = [...place(0, kind, [0, 1]), ...place(1, 0, [0, 3], [3, 2])];
  const { piece, onset } = nameOf(profile, kind);
  const scene = along(pieces, (moves) =>
    phrase("page-scene-slide", { piece, onset, effect: effectOf(profile, moves) }),
  );
  return { ...scene, isOptional: true };
}

/**
 * @param {Profile} profile
 * @param {number} kind Of the stone that is hit.
 */
function collision(profile, kind) {
  const around = [...place(0, 0, [0, 1], [1, 0]), ...place(1, 0, [2, 2], [0, 3])];
  const { piece, onset } = nameOf(profile, kind);
  const pieces = [...around, ...place(1, kind, [3, 1])];
  return along(pieces, (moves) =>
    phrase("page-scene-collision", { piece, onset, effect: effectOf(profile, moves) }),
  );
}

/**
 * @param {Profile} profile
 * @param {Move[]} moves
 */
function effectOf(profile, [{ hops }]) {
  const { removed, changed } = hops[0];
  let effect = phrase("page-scene-removed", { count: removed.length });
  for (const { piece, onset } of changed.map(({ kind }) => nameOf(profile, kind))) {
    effect = phrase("page-scene-changed", { effect, piece, onset });
  }
  return effect;
}

/**
 * The name of a kind, and how it starts, on which a language's article may depend.
 * @param {Profile} profile
 * @param {number} kind
 */
function nameOf({ looks }, kind) {
  const piece = looks[kind].name;
  return { piece, onset: /^[aeiou]/i.test(piece.normalize("NFD")) ? "vowel" : "consonant" };
}
