import { expect, test } from "vitest";
import { parseTime } from "./parse.js";

test.each([
  ["2027-01-31", "2027-01-31T00:00:00.000Z"],
  ["2027-01-31T14:00", "2027-01-31T14:00:00.000Z"],
  ["2027-01-31 14:00:05", "2027-01-31T14:00:05.000Z"],
  ["2027-01-31T14:00:00+02:00", "2027-01-31T12:00:00.000Z"],
])("%s is %s in any time zone", (text, iso) => {
  expect(new Date(parseTime(text)).toISOString()).toBe(iso);
});

test.each(["", "7", "yesterday", "01/02/2027", "2027-02-30", "2027-13-01", "2027-01-31T25:00", "-1h"])(
  "%j is refused, with examples",
  (text) => expect(() => parseTime(text)).toThrow(/Give an age/),
);
