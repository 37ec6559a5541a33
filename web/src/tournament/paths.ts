export const tournamentPath = (game: string) => `/tournament/${game}`;
export const entryPath = (game: string, entry: number) => `/tournament/${game}/entry/${entry}`;
export const tablePath = (game: string, table: string) => `/tournament/${game}/table/${table}`;
export const deskPath = (game: string) => `/floor/tournament/${game}`;
export const TICKETS_PATH = "/tickets";
