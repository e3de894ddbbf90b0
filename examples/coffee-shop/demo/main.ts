import { startDemo } from "./demo.js";

const demo = await startDemo();
console.log(`The coffee shop is open at ${demo.url}`);
console.log("Stripe is simulated, and no money moves. Ctrl-C closes the shop.");

// npm passes on a Ctrl-C that the terminal has already sent, so the signal can come twice.
await new Promise((resolve) => process.on("SIGINT", resolve).on("SIGTERM", resolve).on("SIGHUP", resolve));
await demo.close();
