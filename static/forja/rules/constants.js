// Node and tsc follow this to the engine's data. The server answers this URL with the same data as a plain module,
// because JSON imports are too new for many phones.
export { default } from "../../../engines/forja/constants.json" with { type: "json" };
