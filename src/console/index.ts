export { type Admission, type ConsoleOptions, createConsole } from "./handler.js";
