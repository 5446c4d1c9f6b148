/** Puts the server's data into words. */

/** @import { Move, Piece, Position, Profile } from "./types.js" */

/** @param {string} text */
export function capital(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/**
 * A clause from the server, as a sentence. One that starts with a square keeps its small letter.
 * @param {string} clause
 */
export function sentence(clause) {
  const text = /^[a-z]+\d/.test(clause) ? clause : capital(clause);
  return /[.?]$/.test(text) ? text : `${text}.`;
}

/** @param {number} level From 1 to 10. */
export function levelWords(level) {
  const strengths = { 1: "for a child", 3: "beginner", 4: "casual", 7: "practised", 9: "strong" };
  const found = Object.entries(strengths).find(([highest]) => level <= Number(highest));
  return `${level}, ${found?.[1] ?? "full strength"}`;
}

/**
 * @param {string[]} wins Each player's name and number of wins.
 * @param {number} draws
 */
export function scoreWords(wins, draws) {
  return `Score: ${[...wins, ...(draws > 0 ? [`drawn ${draws}`] : [])].join(", ")}`;
}

/** @param {unknown} error */
export function explain(error) {
  return sentence(error instanceof Error ? error.message : String(error));
}

/**
 * @param {Profile} profile
 * @param {Piece} piece
 */
export function pieceName(profile, piece) {
  return `${profile.sides[piece.side].name} ${profile.looks[piece.kind].name}`;
}

/**
 * @param {Profile} profile
 * @param {number[]} squares
 */
export function squareNames(profile, squares) {
  return squares.map((square) => profile.squares[square].name).join(", ");
}

/**
 * @param {Profile} profile
 * @param {Move} move
 */
export function describeMove(profile, move) {
  const removed = move.hops.flatMap((hop) => hop.removed);
  const effect = removed.length > 0 ? `, removing ${squareNames(profile, removed)}` : "";
  const player = profile.sides[move.hops[0].piece.side].name;
  return `${player} plays ${move.path.map((at) => profile.squares[at].name).join(" to ")}${effect}.`;
}

/** @param {Position} position */
export function describePosition({ profile, pieces, turn }) {
  const sorted = [...pieces].sort((a, b) => a.side - b.side || a.kind - b.kind);
  const names = new Set(sorted.map((piece) => pieceName(profile, piece)));
  const lists = [...names].map((name) => {
    const group = sorted.filter((piece) => pieceName(profile, piece) === name);
    const squares = group.map((piece) => piece.square);
    return `${name}: ${squareNames(profile, squares)}.`;
  });
  return `${lists.join(" ")} ${profile.sides[turn].name} to move.`;
}
