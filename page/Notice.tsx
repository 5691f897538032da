import type { ReactElement, ReactNode } from "react";

interface NoticeProps {
  readonly title: string;
  readonly children: ReactNode;
  readonly action?: ReactNode;
}

/** A page with no game on it. */
export function Notice({ title, children, action }: NoticeProps): ReactElement {
  return (
    <main className="notice">
      <h1>{title}</h1>
      <p role="status">{children}</p>
      {action}
    </main>
  );
}
