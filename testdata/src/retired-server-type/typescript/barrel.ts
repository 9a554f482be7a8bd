export * from "./sizes";
export { default as fallback } from "./sizes";
