import { testRecordedMerges } from "../support/recorded-cases.ts";

testRecordedMerges("pod-preset");
