import { testRecordedMerges } from "../../support/recorded-cases.ts";

testRecordedMerges("apply");
testRecordedMerges("server-side-apply");
testRecordedMerges("apply-differential");
