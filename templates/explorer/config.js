// What Go wrote into the page.
import { byId } from "./dom.js";

/** @type {Config} */
export const config = JSON.parse(byId("config").textContent ?? "");

/** A tile's one-byte form, as in a board's cells. @param {number} tile */
export function rankOf(tile) {
  return tile === 0 ? 0 : Math.round(Math.log2(tile)) + 1;
}

/** The name of a tile's colour; its number is in that name with "on-" before it. @param {number} tile */
export function tileColor(tile) {
  return config.tiles[rankOf(tile)];
}
