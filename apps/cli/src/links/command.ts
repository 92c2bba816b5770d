import { Command } from "commander";
import { type StoreFlags, withStoreOptions } from "../serve/store-options.ts";

const transferCommand = (direction: "export" | "import", description: string): Command =>
  withStoreOptions(new Command(direction))
    .description(description)
    .action(async (flags: StoreFlags) => {
      const { transfer } = await import("./transfer.ts");
      await transfer(direction, flags);
    });

export const linksCommand = new Command("links")
  .description("back up saved links, or move them between stores")
  .addCommand(transferCommand("export", "write every link to standard output, as JSON Lines"))
  .addCommand(transferCommand("import", "add the links on standard input, keeping their ids"));
