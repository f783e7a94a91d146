/** The value of winning on the spot. Each ply of delay takes one off. */
export const WIN = 30_000;
/** From here up, a value counts the plies to a forced win. */
export const SURE_WIN = WIN - 1000;
