name-staff_is_broken = “Saruman, Your Staff Is Broken”
card-staff_is_broken =
    .goal = Isengard is a haven, and Rohan has no shadow troops or strongholds.

rule-asked-staff_is_broken = defeat Saruman, Orthanc
