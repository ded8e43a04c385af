export const between = (min: number, max: number) => min + Math.random() * (max - min)

/** Rounds by chance, so that many small amounts add up to as much as one large one. */
export const roughly = (amount: number) => Math.floor(amount + Math.random())
