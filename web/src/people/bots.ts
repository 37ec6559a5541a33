/** A bot account's id says what it is (I3). */
export const isApiBot = (player: string): boolean => player.startsWith("api-");
