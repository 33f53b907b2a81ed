import { boot, say } from "../boot";

/** A request that the server would not do. Its message is for the player. */
export class Refusal extends Error {
  constructor(
    message: string,
    readonly status: number,
  ) {
    super(message);
  }
}

/** Returns what to tell the player about a failed request. */
export function messageOf(error: unknown): string {
  return error instanceof Refusal ? error.message : say("unreachable");
}

/** Returns a table's address, relative to the page's. */
export function tablePath(code: string): string {
  return `api/tables/${encodeURIComponent(code)}`;
}

/** Says who is asking, and in which language. With no token it is an onlooker. */
export function headersFor(token: string): Record<string, string> {
  return { "Accept-Language": boot.language, ...(token && { Authorization: `Bearer ${token}` }) };
}

const LONGEST_WAIT = 6000;

/** Sends a request, and returns the answer. It throws a Refusal, or another error if no answer came. */
export async function post<Answer>(path: string, token: string, body: object = {}): Promise<Answer> {
  const response = await fetch(path, {
    method: "POST",
    headers: { ...headersFor(token), "Content-Type": "application/json" },
    body: JSON.stringify(body),
    signal: AbortSignal.timeout(LONGEST_WAIT),
  });
  // A proxy's own error page is not JSON.
  const answer = await response.json().catch(() => ({}));
  if (!response.ok) throw new Refusal(answer.error ?? say("unreachable"), response.status);
  return answer;
}
