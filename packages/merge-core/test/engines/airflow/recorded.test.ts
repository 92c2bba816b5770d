import { testRecordedMerges } from "../../support/recorded-cases.ts";

testRecordedMerges("airflow");
testRecordedMerges("airflow-python");
