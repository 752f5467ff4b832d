"""Private. Files for print services, cutting machines and Tabletop Simulator."""
