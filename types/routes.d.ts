// The body and the answer of a call, found in `Routes` by its method and path.

import type { Routes } from "payloads";

type Parts<Path> = Path extends `${infer Head}/${infer Rest}` ? [Head, ...Parts<Rest>] : [Path];
type Blanks<Names> = { [N in keyof Names]: Names[N] extends `{${string}}` ? string : Names[N] };
type Called<Call> = Parts<Call extends `${infer Path}?${string}` ? Path : Call>;

/** `never` if the server has no such route. */
type Route<Call> = {
  [Name in keyof Routes]: Called<Call> extends Blanks<Parts<Name>> ? Routes[Name] : never;
}[keyof Routes];

export type AnswerOf<Call> = Route<Call>["answer"];
export type BodyOf<Call> = Route<Call> extends { body: infer Body } ? Body : undefined;

/** Makes an argument impossible unless the server has this route. */
export type Known<Call> = [Route<Call>] extends [never] ? never : unknown;

/** A call under one game's path. */
export type OfGame<Method extends string, Path extends string> = string extends Path
  ? ""
  : `${Method} /api/games/ID${Path}`;
