traits:
  - name: Ace
    text: Its [[Enemy Actions|turn]] has a move and two attacks.
  - name: Acidic Blood
    text: Each time it is damaged, every foe at [[close]] range takes {rating} damage.
  - name: Active Camo
    text: Anyone testing [[System]] to find it has [[disadvantage]].
  - name: Barricaded
    text: Its allies have [[cover]] while they are [[close]] to it.
  - name: Commander
    text: Its allies deal {rating} more damage while [[close]] or [[near]] to it.
  - name: Energy Shields
    text: Roll {rating} whenever it is damaged, and take the result off the damage.
  - name: Flying
    text: One move takes it somewhere [[far]], and [[difficult terrain]] does not slow it.
  - name: Frenzied
    text: Its hits on [[close]] targets deal {rating} more damage.
  - name: Hover
    text: It glides over [[difficult terrain]] at full speed.
  - name: Immobile
    text: It is fixed in place and never moves.
  - name: Jump Packs
    text: It vaults over [[difficult terrain]] at full speed.
  - name: Leap
    text: One move takes it somewhere [[far]].
  - name: Regenerating
    text: It recovers {rating} hit points each turn.
  - name: Sharpshooter
    text: Its hits on [[far]] targets deal {rating} more damage.
  - name: Shock Armor
    text: Each time it is damaged, it shocks every foe at [[close]] range for {rating} damage.
  - name: Thick Plating
    text: Any damage dealt to it is {rating} less.
  - name: Troop Carrier
    text: It can pick up {rating} of its allies and transport them.
