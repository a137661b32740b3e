import { InvalidArgumentError, Option } from "commander";

/** A parser for a flag's value. */
export function wholeNumber(min: number, max: number): (text: string) => number {
  return (text) => {
    const value = /^\d+$/.test(text) ? Number(text) : Number.NaN;
    if (value >= min && value <= max) return value;
    throw new InvalidArgumentError(`It should be a whole number from ${min} to ${max}.`);
  };
}

export function jsonFlag(): Option {
  return new Option("--json", "print one JSON object a line, and nothing else");
}
