import { createRoot } from "react-dom/client";
import { secretInLink } from "../src/network/secrets.ts";
import { Connection } from "./connection.ts";
import { Notice } from "./Notice.tsx";
import { Page } from "./Page.tsx";

const CHECK_MS = 500;

// A fresh link differs only in its fragment, and so would not load the page again by itself.
addEventListener("hashchange", () => location.reload());

const root = createRoot(document.getElementById("page") as HTMLElement);
const secret = secretInLink(location.href);
if (secret) {
  const connection = new Connection(location.href, secret);
  void connection.keepUp();
  setInterval(() => connection.keepUp(), CHECK_MS);
  root.render(<Page connection={connection} />);
} else
  root.render(
    <Notice title="This link is incomplete">
      Its end is missing, or has a slip in it. Scan the code again, or ask your friend for the whole link.
    </Notice>,
  );
