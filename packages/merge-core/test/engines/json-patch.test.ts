import { testRecordedMerges } from "../support/recorded-cases.ts";

testRecordedMerges("json-patch");
