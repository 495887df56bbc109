// Draws a bar for each day. Chart.js is large, so this is loaded only when there is something to draw.
import { BarController, BarElement, CategoryScale, Chart, LinearScale, Tooltip } from 'chart.js';

Chart.register(BarController, BarElement, CategoryScale, LinearScale, Tooltip);

export interface Bars {
  labels: string[];
  values: number[];
  figure(value: number): string;
}

/** The colours are the canvas's own, from the style sheet. */
export function drawBars(canvas: HTMLCanvasElement, { labels, values, figure }: Bars): Chart {
  const style = getComputedStyle(canvas);
  const [bar, color, line] = ['--bar', '--soft', '--line'].map((name) => style.getPropertyValue(name));
  const rtl = style.direction === 'rtl';
  const ticks = { color, font: { family: style.fontFamily, size: 13 } };
  return new Chart(canvas, {
    type: 'bar',
    data: { labels, datasets: [{ data: values, backgroundColor: bar, borderRadius: 5, maxBarThickness: 44 }] },
    options: {
      animation: false,
      maintainAspectRatio: false,
      interaction: { mode: 'index', intersect: false },
      plugins: { tooltip: { rtl, displayColors: false, callbacks: { label: ({ raw }) => figure(raw as number) } } },
      scales: {
        x: {
          reverse: rtl,
          grid: { display: false },
          border: { color: line },
          ticks: { ...ticks, maxRotation: 0, autoSkipPadding: 24 },
        },
        y: {
          position: rtl ? 'right' : 'left',
          suggestedMax: 4,
          grid: { color: line, drawTicks: false },
          border: { display: false },
          ticks: { ...ticks, padding: 8, precision: 0, maxTicksLimit: 5, callback: (value) => figure(+value) },
        },
      },
    },
  });
}
