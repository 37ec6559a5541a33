export const HANDS_PATH = "/hands";

export function handPath(game: string, number: number): string {
  return `${HANDS_PATH}/${game}/${number}`;
}
