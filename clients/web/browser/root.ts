/** The path that the mat is served under, such as `/cards`, or none. Its scripts are in `assets/` there. */
export const ROOT_PATH = new URL("..", import.meta.url).pathname.slice(0, -1);

export const ROOT_URL = location.origin + ROOT_PATH;
