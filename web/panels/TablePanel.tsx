import type { JSX } from "preact";
import { many } from "../charts/text";
import type { TablePage } from "../generated";
import { tablePage } from "../state/focus";
import { saveTable } from "../takeaway/downloads";

export function TablePanel({ table }: { table: TablePage }): JSX.Element {
  const end = table.first + table.rows.length;
  const turn = (by: number) => () => (tablePage.value = table.page + by);
  const range = `Rows ${(table.first + 1).toLocaleString("en")}–${end.toLocaleString("en")} of ${table.size.toLocaleString("en")}`;
  return (
    <>
      <p class="actions">
        <button type="button" onClick={saveTable}>
          Download CSV
        </button>
        {table.rows.length < table.size && (
          <span class="right">
            <button
              type="button"
              aria-label="Previous rows"
              disabled={!table.page}
              onClick={turn(-1)}
            >
              ‹
            </button>
            <button
              type="button"
              aria-label="Next rows"
              disabled={end >= table.size}
              onClick={turn(1)}
            >
              ›
            </button>
          </span>
        )}
      </p>
      <table class="data">
        <caption>
          {table.rows.length < table.size ? range : many(table.size, "row")}. {table.note}
        </caption>
        <thead>
          <tr>
            {table.columns.map((column) => (
              <th key={column} scope="col">
                {column}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {table.rows.map((row, y) => (
            <tr key={y}>
              {row.map((cell, x) =>
                typeof cell === "number" ? (
                  <td key={x} class="number">
                    {Number.isInteger(cell) ? cell : Number(cell.toPrecision(6))}
                  </td>
                ) : (
                  <td key={x} class={cell && cell.length > 40 ? "long" : undefined}>
                    {cell}
                  </td>
                ),
              )}
            </tr>
          ))}
        </tbody>
      </table>
    </>
  );
}
