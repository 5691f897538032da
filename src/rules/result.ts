/** Refusals are values: nothing that a person can type makes the rules throw. */
export type Result<Value, Fault> =
  { readonly ok: true; readonly value: Value } | { readonly ok: false; readonly fault: Fault };

export function accept<Value>(value: Value): Result<Value, never> {
  return { ok: true, value };
}

export function refuse<const Fault>(fault: Fault): Result<never, Fault> {
  return { ok: false, fault };
}

/** For steps that only a bug can make fail. */
export function unwrap<Value, Fault>(result: Result<Value, Fault>): Value {
  if (!result.ok) throw new Error(`Unexpected refusal: ${JSON.stringify(result.fault)}`);
  return result.value;
}

export function unlessFault<Value, Fault>(value: Value, fault: Fault | undefined): Result<Value, Fault> {
  return fault === undefined ? accept(value) : { ok: false, fault };
}
