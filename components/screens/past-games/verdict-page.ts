import type { Finding, Verdict } from "../../../src/app/verify/verify.ts";
import type { Tone } from "../../theme/theme.ts";
import { labelled } from "../../widgets/spans.ts";
import type { Span } from "../../widgets/TextRows.tsx";
import { wrap } from "../../widgets/wrap.ts";
import { PAGE_WIDTH, type PageContent } from "../page/PageScreen.tsx";

const TONES: Readonly<Record<Finding["kind"], Tone>> = {
  ok: "good",
  cheat: "warning",
  unchecked: "warning",
  failed: "bad",
};

export function verdictPage({ number, title, status, findings }: Verdict): PageContent {
  const lines = findings.flatMap(({ kind, text }) => labelled(TONES[kind], kind, text, PAGE_WIDTH));
  const about = wrap(title, PAGE_WIDTH).map((line): Span[] => [["muted", line]]);
  return { title: "Fair play", heading: `Game ${number}: ${status}`, lines: [...about, [], ...lines] };
}
