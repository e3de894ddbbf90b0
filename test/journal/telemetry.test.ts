import { metrics, trace } from "@opentelemetry/api";
import { MeterProvider, MetricReader } from "@opentelemetry/sdk-metrics";
import {
  BasicTracerProvider,
  InMemorySpanExporter,
  SimpleSpanProcessor,
} from "@opentelemetry/sdk-trace-base";
import { expect, test } from "vitest";
import { card, HOUR, REFUND, world } from "../support/world.js";

class Reader extends MetricReader {
  async onForceFlush() {}
  async onShutdown() {}
}

test("an SDK registered after createPayOnce gets spans, outcomes, retries, the breaker and the oldest doubt", async () => {
  const { once, sim, refundable } = await world();
  const [spans, reader] = [new InMemorySpanExporter(), new Reader()];
  trace.setGlobalTracerProvider(
    new BasicTracerProvider({ spanProcessors: [new SimpleSpanProcessor(spans)] }),
  );
  metrics.setGlobalMeterProvider(new MeterProvider({ readers: [reader] }));

  const refund = await refundable();
  sim.faults.add({ kind: "lock_timeout" }, { kind: "saved_500_not_done", ...REFUND });
  await once.pay("order", card());
  await once.run("refund", refund);
  sim.advance(HOUR);

  expect(
    spans
      .getFinishedSpans()
      .map(({ name, attributes }) => [name, attributes["payonce.key"], attributes["payonce.status"]]),
  ).toEqual([
    ["payonce.pay", "order", "succeeded"],
    ["payonce.run", "refund", "unknown"],
  ]);
  const [{ metrics: collected }] = (await reader.collect()).resourceMetrics.scopeMetrics;
  const points = (name) => collected.find(({ descriptor }) => descriptor.name === name).dataPoints;
  expect(points("payonce.outcomes").map(({ attributes }) => attributes.status)).toEqual([
    "pending",
    "succeeded",
    "unknown",
  ]);
  expect(points("payonce.sends").filter(({ attributes }) => attributes.retry)).toMatchObject([{ value: 1 }]);
  expect(points("payonce.breaker.open")).toMatchObject([{ value: 0 }]);
  expect(points("payonce.doubt.oldest_age")[0].value).toBeGreaterThanOrEqual(3600);
});

test("with no logger, a background error shows in the worker's heartbeat", async () => {
  const { once, sim, pass } = await world({ logger: undefined });
  await once.enqueuePay("order", card("pm_card_visa", { off_session: true }));
  sim.expireApiKey();
  await pass(2 * HOUR, { steps: 2 });
  expect((await once.health()).workers).toMatchObject([
    { lastError: expect.stringContaining("refuses the API key") },
  ]);
});
