import { send } from "./client.ts";

/** As much of a browser as signing in needs: cookies by origin, and redirects. */
export class Visitor {
  private readonly jars = new Map<string, Map<string, string>>();

  constructor(private readonly caFile: string) {}

  cookiesFor(url: string): string {
    return [...(this.jars.get(new URL(url).origin) ?? [])].map((pair) => pair.join("=")).join("; ");
  }

  async send(url: string, options = {}) {
    const answer = await send(url, { ...options, caFile: this.caFile, headers: { cookie: this.cookiesFor(url) } });
    const jar = this.jars.get(new URL(url).origin) ?? new Map();
    this.jars.set(new URL(url).origin, jar);
    for (const header of answer.headers["set-cookie"] ?? []) {
      const [name, value] = header.split(";")[0].split("=");
      if (value) jar.set(name, value);
      else jar.delete(name);
    }
    return answer;
  }

  /** Follows redirects from `url`, giving the provider a user's name when it asks. */
  async signIn(url: string, user: string) {
    const answer = await this.send(url.includes("/interaction/") ? `${url}?user=${user}` : url);
    const { location } = answer.headers;
    return location ? this.signIn(new URL(location, url).href, user) : { ...answer, url };
  }
}
