// Both sides of a piece, with their bleed.

#import "basics.typ": *
#import "pieces.typ": card, tile, token

#let bleed = kit.bleed * 1mm

// Every back has this border, so that a printer's drift shows no neighbour's colour.
#let border = rgb("#1d1812")

#let trim-size(cutouts) = {
  if cutouts.shape == "card" { (63mm, 88mm) } else { (cutouts.size * 1mm,) * 2 }
}

// Centred diamonds. A tiling would show seams, which would tell one card from another.
#let lattice(colour, width, height, radius) = {
  let diamond(x, y) = (
    curve.move((x, y - 3mm)),
    curve.line((x + 3mm, y)),
    curve.line((x, y + 3mm)),
    curve.line((x - 3mm, y)),
    curve.close(mode: "straight"),
  )
  let centres(length) = range(-7, 8).map(n => length / 2 + n * 6mm)
  let diamonds = centres(width).map(x => centres(height).map(y => diamond(x, y))).flatten()
  box(width: width, height: height, radius: radius, fill: colour, stroke: 1pt + gold, clip: true, {
    place(top + left, curve(fill: colour.lighten(8%), ..diamonds))
  })
}

#let ribbon(width, height, size, words) = box(fill: border, inset: (x: 1.5mm), radius: 1mm, {
  set text(fill: rgb("#f3dfa8"), weight: "bold")
  set par(leading: 0.35em)
  smallcaps(fit-line(width - 3mm, height, size, words))
})

#let pattern(back, width, height) = {
  let unit = width / 63
  place(center + horizon, lattice(rgb(back.colour), width - 8 * unit, height - 8 * unit, 2 * unit))
  place(center + horizon, circle(radius: 15 * unit, fill: border, stroke: 1pt + gold))
  place(center + horizon, icon(kit.emblem, 21 * unit, gold))
  if height > width { place(center + top, dy: 11mm, ribbon(46mm, 9mm, 12pt, kit.title)) }
}

#let reverse(back, width, height) = box(width: width, height: height, {
  if kit.back_image == "" { pattern(back, width, height) } else {
    let whole = (width: width + 2 * bleed, height: height + 2 * bleed)
    place(dx: -bleed, dy: -bleed, box(..whole, image(kit.back_image, ..whole, fit: "cover")))
  }
  if back.label != "" {
    let lift = if height > width { 11mm } else { 3.4mm }
    place(center + bottom, dy: -lift, ribbon(width / 2, width / 7, 14pt, back.label))
  }
})

// A piece as large as its trim size and its bleed. A token is the same on both sides.
#let piece(cutouts, face, side) = {
  let (width, height) = trim-size(cutouts)
  let whole = (width: width + 2 * bleed, height: height + 2 * bleed)
  let (edge, body) = if cutouts.shape == "token" {
    (rgb(face.colours.art), token(face, width))
  } else if side == "back" {
    (border, reverse(face.back, width, height))
  } else {
    (rgb(face.colours.paper), if cutouts.shape == "card" { card(face) } else { tile(face, width) })
  }
  box(..whole, fill: edge, place(dx: bleed, dy: bleed, body))
}
