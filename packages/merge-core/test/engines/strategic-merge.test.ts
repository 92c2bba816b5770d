import { testRecordedMerges } from "../support/recorded-cases.ts";

testRecordedMerges("strategic-merge");
