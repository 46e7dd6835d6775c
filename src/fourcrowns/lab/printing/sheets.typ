// The pages: pieces to cut out, boards, feedback slips and the rules.

#import "basics.typ": *
#import "booklet.typ": booklet
#import "pieces.typ": board, card, tile, token

#let (paper-width, paper-height) = kit.paper.map(length => length * 1mm)
#let hairline = 0.4pt + faint

#set document(title: kit.title + ": print and play")
#set text(font: "Libertinus Serif", fill: ink, lang: "en", number-type: "lining")
#set smartquote(enabled: false)

// Up the left margin, since cards leave no room above or below on Letter.
#let caption(words) = place(left + horizon, dx: 4mm, rotate(-90deg, reflow: true, {
  text(6.5pt, fill: faint)[#kit.title · #words · Print at 100% · Icons: game-icons.net, CC BY 3.0]
}))

#let sheets(cutouts) = {
  let side = cutouts.size * 1mm
  let (width, height) = if cutouts.shape == "card" { (63mm, 88mm) } else { (side, side) }
  let draw = (card: card, tile: face => tile(face, side), token: face => token(face, side))
  let pieces = cutouts.faces.map(face => (draw.at(cutouts.shape)(face),) * face.copies).flatten()
  let across = calc.floor(190mm / width)
  let chunks = pieces.chunks(across * calc.floor(265mm / height))
  for (number, chunk) in chunks.enumerate(start: 1) {
    let rows = calc.ceil(chunk.len() / across)
    let left = (paper-width - across * width) / 2
    let top = (paper-height - calc.floor(265mm / height) * height) / 2
    let words = [#cutouts.title, sheet #number of #chunks.len()]
    page(width: paper-width, height: paper-height, margin: 0mm, background: caption(words), {
      place(dx: left, dy: top, grid(columns: across, ..chunk))
      for column in range(across + 1) {
        let start = (left + column * width, top - 4mm)
        place(line(start: start, angle: 90deg, length: rows * height + 8mm, stroke: hairline))
      }
      for row in range(rows + 1) {
        let start = (left - 3mm, top + row * height)
        place(line(start: start, length: across * width + 7mm, stroke: hairline))
      }
    })
  }
}

#let slip = box(width: 93mm, height: 126mm, inset: 6mm, stroke: hairline, {
  let blank = box(width: 1fr, stroke: (bottom: 0.4pt + faint))
  let ticks(choices) = choices
    .map(choice => box[#box(square(size: 3mm, stroke: 0.5pt), baseline: 0.4mm)#h(1.2mm)#choice])
    .join([#h(2mm) ])
  set text(10pt)
  set par(spacing: 4.4mm)
  align(center)[#smallcaps(text(14pt, strong(kit.title))) \ _Playtest feedback_]
  par[Date #blank Minutes played #blank]
  par(kit.slip_blanks.map(question => [#question #blank]).join([ ]))
  par[*Fun* #h(2mm) #ticks(("1", "2", "3", "4", "5"))]
  par[*Balanced?* #h(2mm) #ticks(("Yes", "No"))]
  par[*Would you play again?* #h(2mm) #ticks(("Yes", "No"))]
  par[*What felt broken?* \ #ticks(kit.complaints)]
  par[*What would you change?*]
  for _ in range(6) { v(2mm) + par(blank) }
  place(bottom + center, dy: 3mm, text(fill: faint, fit-line(81mm, 4mm, 7pt, kit.edition)))
})

#for cutouts in kit.cutouts { sheets(cutouts) }

#set page(width: paper-width, height: paper-height, margin: (x: 10mm, y: 9mm))
#if kit.boards != () {
  page(background: caption[Boards and tracks], align(center, {
    for plan in kit.boards { block(breakable: false, below: 7mm, board(plan)) }
  }))
}
#if kit.rules != () {
  page(background: caption[Feedback slips], align(center + horizon, {
    grid(columns: 2, align: left + top, ..(slip,) * 4)
  }))
  booklet
}
