import { accept, type Result, refuse } from "../../rules/result.ts";
import { causeOf, errorCode } from "../../store/files.ts";
import { quoted } from "../../text/printable.ts";
import { inviteCommand, reachableAt } from "./invite.ts";
import { LiveSession } from "./session.ts";
import { type Door, listen } from "./tls.ts";

/** The side that listens. It does so to the end, since the guest may have to come back. */
export class HostSession extends LiveSession {
  private door: Door | undefined;

  /** A port that cannot be had gives way to any free one. */
  async start(): Promise<Result<LiveSession, string>> {
    const { address, port } = this.meeting;
    try {
      this.door = await listen(this.meeting, (socket) =>
        this.ended ? socket.destroy() : this.connect(socket),
      );
    } catch (error) {
      const code = errorCode(error);
      if (port === 0 || (code !== "EADDRINUSE" && code !== "EACCES")) {
        const notOurs = ["EADDRNOTAVAIL", "ENOTFOUND", "EAI_AGAIN"].includes(code ?? "");
        return refuse(
          `Cannot host on ${quoted(address || "this machine")}: ${notOurs ? "it is no address of this machine. Name another with --bind" : causeOf(error)}.`,
        );
      }
      this.meeting = { ...this.meeting, port: 0 };
      this.notice = `Port ${port} is ${code === "EACCES" ? "not allowed" : "in use"}, so the invite has another.`;
      return this.start();
    }
    this.meeting = { ...this.meeting, port: this.door.port };
    const { addresses, warning } = reachableAt(address);
    this.invites = addresses.map((reachable) => inviteCommand({ ...this.meeting, address: reachable }));
    this.notice = [this.notice, warning].filter(Boolean).join(" ") || undefined;
    this.update();
    return accept(this);
  }

  override hangUp(): void {
    super.hangUp();
    this.door?.close();
  }

  protected lost(): void {
    // The guest is the one who calls again.
  }
}
