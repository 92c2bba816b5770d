import { useQuery } from "@tanstack/react-query";
import { ChevronDown } from "lucide-react";
import { Button } from "../ui/button.tsx";
import { Menu, MenuGroup, MenuItem } from "../ui/menu.tsx";
import { loadExamples, openExample } from "./open-example.ts";

function Items() {
  const { data: groups, isError } = useQuery({ queryKey: ["examples"], queryFn: loadExamples, staleTime: Infinity });
  if (!groups)
    return <MenuItem disabled label={isError ? "The examples did not load. Reload the page." : "Loading…"} />;
  return groups.map(({ label, examples }) => (
    <MenuGroup key={label} label={label}>
      {examples.map((example) => (
        <MenuItem
          key={example.title}
          label={example.title}
          description={example.story}
          onSelect={() => openExample(example)}
        />
      ))}
    </MenuGroup>
  ));
}

export function ExamplesMenu() {
  return (
    <Menu
      trigger={
        <Button variant="ghost">
          Examples <ChevronDown aria-hidden />
        </Button>
      }
    >
      <Items />
    </Menu>
  );
}
