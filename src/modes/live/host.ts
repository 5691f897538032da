import type { Door } from "../../network/door.ts";
import { accept, type Result } from "../../rules/result.ts";
import { inviteCommand } from "./invite.ts";
import { LiveSession } from "./session.ts";
import { listen } from "./tls.ts";

/** The side that listens. It does so to the end, since the guest may have to come back. */
export class HostSession extends LiveSession {
  private door: Door | undefined;

  async start(): Promise<Result<LiveSession, string>> {
    const door = await listen(this.meeting, (socket) =>
      this.ended ? socket.destroy() : this.connect(socket),
    );
    if (!door.ok) return door;
    this.door = door.value;
    this.meeting = { ...this.meeting, port: this.door.port };
    this.invites = this.door.addresses.map((address) => inviteCommand({ ...this.meeting, address }));
    this.notice = this.door.notice;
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
