import chalk from "chalk";
import { Box, type DOMElement, type Instance, measureElement, render } from "ink";
import { Component, createRef, type ReactElement, type ReactNode } from "react";
import type { TerminalSize } from "../../src/terminal/painter.ts";

export interface RenderedFrame extends TerminalSize {
  readonly text: string;
}

interface ErrorBoundaryProps {
  readonly onError: (error: unknown) => void;
  readonly children: ReactNode;
}

/** Keeps an error from Ink, which would draw its stack trace. */
class ErrorBoundary extends Component<ErrorBoundaryProps, { failed: boolean }> {
  override state = { failed: false };

  static getDerivedStateFromError(): { failed: boolean } {
    return { failed: true };
  }

  override componentDidCatch(error: unknown): void {
    this.props.onError(error);
  }

  override render(): ReactNode {
    return this.state.failed ? null : this.props.children;
  }
}

/**
 * Lets Ink lay out and draw into a string. In `debug` mode Ink hands over each whole frame at once and
 * sends no escape codes of its own, which leaves the terminal to `Terminal`.
 */
export class InkRenderer {
  private readonly root = createRef<DOMElement>();
  private ink: Instance | undefined;
  private text = "";
  private failure: { readonly error: unknown } | undefined;
  private readonly sink = {
    /** Ink sets the frame in this many columns. The frame itself decides how many it uses. */
    columns: 0,
    write: (frame: string): boolean => {
      this.text = frame;
      return true;
    },
    on: (): void => undefined,
    off: (): void => undefined,
  };

  constructor() {
    // Ink styles text through the shared chalk, which turns itself off when CI is set.
    chalk.level = 3;
  }

  draw(element: ReactElement, columns: number): RenderedFrame {
    this.sink.columns = columns;
    const tree = (
      <Box ref={this.root} alignSelf="flex-start">
        <ErrorBoundary onError={(error) => this.fail(error)}>{element}</ErrorBoundary>
      </Box>
    );
    if (this.ink) this.ink.rerender(tree);
    else {
      const stdout = this.sink as unknown as NodeJS.WriteStream;
      this.ink = render(tree, {
        stdout,
        debug: true,
        patchConsole: false,
        exitOnCtrlC: false,
        isScreenReaderEnabled: false,
      });
    }
    if (this.failure || !this.root.current) throw this.failure?.error ?? new Error("Nothing was drawn");
    return { text: this.text, ...measureElement(this.root.current) };
  }

  close(): void {
    this.ink?.unmount();
  }

  private fail(error: unknown): void {
    this.failure = { error };
  }
}
