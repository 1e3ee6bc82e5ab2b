/** Where `fewest serve` puts the app, and so where the links that the command prints lead. */
export const HOST = '127.0.0.1';
export const USUAL_PORT = 4173;

export const appAddress = (port = USUAL_PORT): string => `http://${HOST}:${port}/`;
