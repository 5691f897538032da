import { createRoot } from "react-dom/client";
import { Connection } from "./connection.ts";
import { Page } from "./Page.tsx";

// A fresh link differs only in its fragment, and so would not load the page again by itself.
addEventListener("hashchange", () => location.reload());

const connection = new Connection(location.hash.slice(1).toUpperCase());
createRoot(document.getElementById("page") as HTMLElement).render(<Page connection={connection} />);
