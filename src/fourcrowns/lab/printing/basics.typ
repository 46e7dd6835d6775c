// The kit, the palette, and what every kind of sheet draws with.

#let kit = json(bytes(sys.inputs.kit))
#let ink = rgb("#241b12")
#let faint = rgb("#8b8272")
#let gold = rgb("#c8962a")
#let hairline = 0.4pt + faint

#let house-style(body) = {
  set document(title: kit.title + ": print and play", description: kit.icon_credit)
  set text(font: "Libertinus Serif", fill: ink, lang: "en", number-type: "lining")
  set smartquote(enabled: false)
  body
}

#let icon(name, size, fill) = image(
  bytes(
    "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 512 512'><path fill='"
      + fill.to-hex() + "' d='" + kit.icons.at(name) + "'/></svg>",
  ),
  format: "svg",
  width: size,
  height: size,
)

// Lets a word too long for any card break anywhere.
#let breakable(words) = words.replace(regex("\S{22,}"), long => long.text.clusters().join("\u{200b}"))

// Sets `body` in a box, at the largest size up to `size` at which it fits.
#let fit(width, height, size, body) = context {
  let size = size
  while size > 3pt and measure(text(size, body), width: width).height > height { size *= 0.94 }
  block(width: width, height: height, align(center + horizon, text(size, body)))
}

// Sets words on one line if a little shrinking allows it, and else on several.
#let fit-line(width, height, size, words) = context {
  let needed = measure(text(size, words)).width
  let shrunk = if needed > width { size * calc.max(0.7, 0.98 * width / needed) } else { size }
  fit(width, height, shrunk, breakable(words))
}
